package bank;

/** Prints the calling method, so that the real order can be compared with ours. */
final class Calls {
    static void note() {
        System.out.println("CALL " + new Throwable().getStackTrace()[1].getMethodName());
    }
}
