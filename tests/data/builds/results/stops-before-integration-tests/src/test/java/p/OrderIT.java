package p;

import org.testng.annotations.Test;

public class OrderIT {
    @Test public void pay() {}
}
