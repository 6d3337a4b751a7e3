package bank;

import static bank.Calls.note;

import org.junit.*;
import org.junit.runners.MethodSorters;

@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public class QueueTest extends QueueBase {
    @BeforeClass public static void declare() { note(); }
    @AfterClass public static void delete() { note(); }
    @Before public void bind() { note(); }
    @Before public void fill() { note(); }
    @After public void drain() { note(); }
    @After public void unbind() { note(); }

    @Override public void stillRuns() { note(); }
    @Test public void receive() { note(); }
    @Test public void acknowledge() { note(); }
    @Test @Ignore public void expire() { note(); }
    @Test public void send() { note(); }
}
