package listener_on_interface;

import org.testng.annotations.*;

@Listeners(Reverse.class)
interface Reversed {}
