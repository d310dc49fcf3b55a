module demo {
    requires org.supnet.core;
    requires org.supnet.examples;
}
