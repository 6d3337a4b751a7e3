package listener_watches;

public class Log extends org.testng.TestListenerAdapter {}
