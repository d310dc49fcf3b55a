module demo {
    requires org.supnet.core;
    requires org.supnet.examples;
    requires jdk.unsupported; // for PDFBox
}
