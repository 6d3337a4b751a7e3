package org.testng.annotations;

import java.lang.annotation.*;

@Retention(RetentionPolicy.RUNTIME)
public @interface Test {
  String[] groups() default {};
  String[] dependsOnMethods() default {};
  int priority() default 0;
  boolean enabled() default true;
  Class<?> dataProviderClass() default Object.class;
  Retention[] attributes() default {};
}
