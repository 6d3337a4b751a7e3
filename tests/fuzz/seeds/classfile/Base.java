package kit;

import java.lang.annotation.*;
import org.testng.annotations.Test;

@Test(groups = "all")
public class Base<T extends Runnable> implements Comparable<Base<T>> {
  public static final String LOGIN = "login\0\ud83d\ude00";
  static final long BIG = 1L << 40;
  static final double HALF = 0.5;

  @Test(groups = LOGIN, priority = -1, attributes = @Retention(RetentionPolicy.CLASS))
  public void signIn() {
    switch (super.hashCode()) { case 1: case 2: case 3: return; default: }
    switch (hashCode()) { case 1: case 1000: return; default: }
  }

  @Test(dependsOnMethods = "signIn", enabled = true, dataProviderClass = Inner.class)
  public void pay(@Deprecated int[] cards) {}

  public int compareTo(Base<T> other) { return 0; }

  public <U> void use(T[] first, java.util.Map<? extends U, ?> second) {}

  public Object[] make(java.util.List<String> names, long count) {
    java.util.List<Object> made = new java.util.ArrayList<>();
    if (names != null && count > 0) made.add(new Inner());
    return names.isEmpty() ? new Object[] {new Inner()} : made.toArray();
  }

  public Object keep(Object given) {
    use(null, (java.util.Map<?, ?>) given);
    return given;
  }

  public class Inner {}
}
