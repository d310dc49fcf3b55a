@java -jar "%~dp0supnet.jar" %*
