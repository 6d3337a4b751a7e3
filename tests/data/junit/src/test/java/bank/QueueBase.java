package bank;

import static bank.Calls.note;

import org.junit.*;

public abstract class QueueBase {
    @BeforeClass public static void startBroker() { note(); }
    @AfterClass public static void stopBroker() { note(); }
    @Before public void open() { note(); }
    @After public void close() { note(); }
    @Test public void stillRuns() { note(); }
    @Test public void isDurable() { note(); }
    @Test public void hasName() { note(); }
}
