<?xml version="1.0" encoding="UTF-8"?>
<testng-results retried="1" ignored="0" total="22" passed="15" failed="2" skipped="4">
  <reporter-output>
  </reporter-output>
  <suite started-at="2027-01-02T08:30:58 UTC" name="Surefire suite" finished-at="2027-01-02T08:31:00 UTC" duration-ms="1762">
    <groups>
      <group name="smoke">
        <method signature="CheckoutTest.openStorefront()[pri:0, instance:shop.CheckoutTest@29ba4338]" name="openStorefront" class="shop.CheckoutTest"/>
        <method signature="CheckoutTest.signIn(java.lang.String)[pri:0, instance:shop.CheckoutTest@29ba4338]" name="signIn" class="shop.CheckoutTest"/>
        <method signature="StorefrontBase.openStorefront()[pri:0, instance:shop.CatalogTest@4d826d77]" name="openStorefront" class="shop.StorefrontBase"/>
        <method signature="CatalogTest.showProduct()[pri:0, instance:shop.CatalogTest@4d826d77]" name="showProduct" class="shop.CatalogTest"/>
      </group> <!-- smoke -->
      <group name="payment">
        <method signature="CheckoutTest.pay(java.lang.String)[pri:0, instance:shop.CheckoutTest@29ba4338]" name="pay" class="shop.CheckoutTest"/>
      </group> <!-- payment -->
    </groups>
    <test started-at="2027-01-02T08:30:58 UTC" name="Surefire test" finished-at="2027-01-02T08:31:00 UTC" duration-ms="1762">
      <class name="shop.CatalogTest">
        <test-method is-config="true" signature="startShop()[pri:0, instance:shop.CatalogTest@4d826d77]" started-at="2027-01-02T08:30:59 UTC" name="startShop" finished-at="2027-01-02T08:30:59 UTC" duration-ms="2" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- startShop -->
        <test-method signature="openStorefront()[pri:0, instance:shop.CatalogTest@4d826d77]" started-at="2027-01-02T08:30:59 UTC" name="openStorefront" description="The storefront opens" finished-at="2027-01-02T08:30:59 UTC" duration-ms="121" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- openStorefront -->
        <test-method signature="search(java.lang.String,int)[pri:0, instance:shop.CatalogTest@4d826d77]" started-at="2027-01-02T08:30:59 UTC" name="search" description="Search finds products by name" data-provider="queries" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.StorefrontBase.openStorefront" duration-ms="17" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[ink]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[1]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- search -->
        <test-method signature="search(java.lang.String,int)[pri:0, instance:shop.CatalogTest@4d826d77]" started-at="2027-01-02T08:30:59 UTC" name="search" description="Search finds products by name" data-provider="queries" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.StorefrontBase.openStorefront" duration-ms="15" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[pen]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[1]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- search -->
        <test-method signature="search(java.lang.String,int)[pri:0, instance:shop.CatalogTest@4d826d77]" started-at="2027-01-02T08:30:59 UTC" name="search" description="Search finds products by name" data-provider="queries" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.StorefrontBase.openStorefront" duration-ms="16" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[note]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[1]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- search -->
        <test-method signature="search(java.lang.String,int)[pri:0, instance:shop.CatalogTest@4d826d77]" started-at="2027-01-02T08:30:59 UTC" name="search" description="Search finds products by name" data-provider="queries" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.StorefrontBase.openStorefront" duration-ms="23" status="FAIL">
          <params>
            <param index="0">
              <value>
                <![CDATA[Notebook]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[1]]>
              </value>
            </param>
          </params>
          <exception class="java.lang.AssertionError">
            <message>
              <![CDATA[Hits for "Notebook": expected [1] but found [0]]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.AssertionError: Hits for "Notebook": expected [1] but found [0]
at org.testng.Assert.fail(Assert.java:111)
at org.testng.Assert.failNotEquals(Assert.java:1590)
at org.testng.Assert.assertEqualsImpl(Assert.java:150)
at org.testng.Assert.assertEquals(Assert.java:132)
at org.testng.Assert.assertEquals(Assert.java:992)
at org.testng.Assert.assertEquals(Assert.java:956)
at shop.CatalogTest.search(CatalogTest.java:17)
at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
at java.base/java.lang.reflect.Method.invoke(Method.java:569)
at org.testng.internal.invokers.MethodInvocationHelper.invokeMethod(MethodInvocationHelper.java:141)
at org.testng.internal.invokers.TestInvoker.invokeMethod(TestInvoker.java:697)
at org.testng.internal.invokers.TestInvoker.invokeTestMethod(TestInvoker.java:230)
at org.testng.internal.invokers.MethodRunner.runInSequence(MethodRunner.java:63)
at org.testng.internal.invokers.TestInvoker$MethodInvocationAgent.invoke(TestInvoker.java:1005)
at org.testng.internal.invokers.TestInvoker.invokeTestMethods(TestInvoker.java:203)
at org.testng.internal.invokers.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:154)
at org.testng.internal.invokers.TestMethodWorker.run(TestMethodWorker.java:134)
at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
at org.testng.TestRunner.privateRun(TestRunner.java:744)
at org.testng.TestRunner.run(TestRunner.java:616)
at org.testng.SuiteRunner.runTest(SuiteRunner.java:421)
at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:413)
at org.testng.SuiteRunner.privateRun(SuiteRunner.java:373)
at org.testng.SuiteRunner.run(SuiteRunner.java:312)
at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:95)
at org.testng.TestNG.runSuitesSequentially(TestNG.java:1274)
at org.testng.TestNG.runSuitesLocally(TestNG.java:1208)
at org.testng.TestNG.runSuites(TestNG.java:1112)
at org.testng.TestNG.run(TestNG.java:1079)
at org.apache.maven.surefire.testng.TestNGExecutor.run(TestNGExecutor.java:155)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.executeMulti(TestNGDirectoryTestSuite.java:169)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.execute(TestNGDirectoryTestSuite.java:88)
at org.apache.maven.surefire.testng.TestNGProvider.invoke(TestNGProvider.java:137)
at org.apache.maven.surefire.booter.ForkedBooter.runSuitesInProcess(ForkedBooter.java:385)
at org.apache.maven.surefire.booter.ForkedBooter.execute(ForkedBooter.java:162)
at org.apache.maven.surefire.booter.ForkedBooter.run(ForkedBooter.java:507)
at org.apache.maven.surefire.booter.ForkedBooter.main(ForkedBooter.java:495)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.AssertionError -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- search -->
        <test-method signature="search(java.lang.String,int)[pri:0, instance:shop.CatalogTest@4d826d77]" started-at="2027-01-02T08:30:59 UTC" name="search" description="Search finds products by name" data-provider="queries" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.StorefrontBase.openStorefront" duration-ms="15" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[stapler]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[0]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- search -->
        <test-method signature="showProduct()[pri:0, instance:shop.CatalogTest@4d826d77]" started-at="2027-01-02T08:30:59 UTC" name="showProduct" description="A product page shows its price" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.StorefrontBase.openStorefront" duration-ms="12" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- showProduct -->
        <test-method is-config="true" signature="stopShop()[pri:0, instance:shop.CatalogTest@4d826d77]" started-at="2027-01-02T08:30:59 UTC" name="stopShop" finished-at="2027-01-02T08:30:59 UTC" duration-ms="1" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- stopShop -->
      </class> <!-- shop.CatalogTest -->
      <class name="shop.CheckoutTest">
        <test-method is-config="true" signature="startShop()[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:30:59 UTC" name="startShop" finished-at="2027-01-02T08:30:59 UTC" duration-ms="21" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- startShop -->
        <test-method signature="openStorefront()[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:30:59 UTC" name="openStorefront" description="The storefront opens with an empty cart" finished-at="2027-01-02T08:30:59 UTC" duration-ms="132" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- openStorefront -->
        <test-method signature="signIn(java.lang.String)[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:30:59 UTC" name="signIn" description="A returning customer signs in" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.CheckoutTest.openStorefront" duration-ms="182" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[buyer@example.com]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- signIn -->
        <test-method signature="addToCart(java.lang.String,int)[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:30:59 UTC" name="addToCart" description="Each product goes into the cart" data-provider="products" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.CheckoutTest.signIn" duration-ms="41" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[notebook]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[3]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- addToCart -->
        <test-method signature="addToCart(java.lang.String,int)[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:30:59 UTC" name="addToCart" description="Each product goes into the cart" data-provider="products" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.CheckoutTest.signIn" duration-ms="40" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[fountain pen]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[1]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- addToCart -->
        <test-method signature="addToCart(java.lang.String,int)[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:30:59 UTC" name="addToCart" description="Each product goes into the cart" data-provider="products" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.CheckoutTest.signIn" duration-ms="41" status="PASS">
          <params>
            <param index="0">
              <value>
                <![CDATA[ink]]>
              </value>
            </param>
            <param index="1">
              <value>
                <![CDATA[2]]>
              </value>
            </param>
          </params>
          <reporter-output>
          </reporter-output>
        </test-method> <!-- addToCart -->
        <test-method signature="applyCoupon()[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:30:59 UTC" name="applyCoupon" description="A welcome coupon takes off 10%" finished-at="2027-01-02T08:30:59 UTC" depends-on-methods="shop.CheckoutTest.addToCart" duration-ms="64" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- applyCoupon -->
        <test-method signature="chooseShipping()[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:30:59 UTC" name="chooseShipping" description="Express shipping is quoted" finished-at="2027-01-02T08:31:00 UTC" depends-on-methods="shop.CheckoutTest.addToCart" duration-ms="236" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- chooseShipping -->
        <test-method retried="true" signature="reserveStock()[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:31:00 UTC" name="reserveStock" description="The warehouse holds the goods" finished-at="2027-01-02T08:31:00 UTC" depends-on-methods="shop.CheckoutTest.applyCoupon, shop.CheckoutTest.chooseShipping" duration-ms="96" status="SKIP">
          <exception class="java.lang.IllegalStateException">
            <message>
              <![CDATA[The warehouse is busy, try again]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.IllegalStateException: The warehouse is busy, try again
at shop.Shop.reserveStock(Shop.java:71)
at shop.CheckoutTest.reserveStock(CheckoutTest.java:52)
at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
at java.base/java.lang.reflect.Method.invoke(Method.java:569)
at org.testng.internal.invokers.MethodInvocationHelper.invokeMethod(MethodInvocationHelper.java:141)
at org.testng.internal.invokers.TestInvoker.invokeMethod(TestInvoker.java:697)
at org.testng.internal.invokers.TestInvoker.invokeTestMethod(TestInvoker.java:230)
at org.testng.internal.invokers.MethodRunner.runInSequence(MethodRunner.java:63)
at org.testng.internal.invokers.TestInvoker$MethodInvocationAgent.invoke(TestInvoker.java:1005)
at org.testng.internal.invokers.TestInvoker.invokeTestMethods(TestInvoker.java:203)
at org.testng.internal.invokers.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:154)
at org.testng.internal.invokers.TestMethodWorker.run(TestMethodWorker.java:134)
at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
at org.testng.TestRunner.privateRun(TestRunner.java:744)
at org.testng.TestRunner.run(TestRunner.java:616)
at org.testng.SuiteRunner.runTest(SuiteRunner.java:421)
at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:413)
at org.testng.SuiteRunner.privateRun(SuiteRunner.java:373)
at org.testng.SuiteRunner.run(SuiteRunner.java:312)
at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:95)
at org.testng.TestNG.runSuitesSequentially(TestNG.java:1274)
at org.testng.TestNG.runSuitesLocally(TestNG.java:1208)
at org.testng.TestNG.runSuites(TestNG.java:1112)
at org.testng.TestNG.run(TestNG.java:1079)
at org.apache.maven.surefire.testng.TestNGExecutor.run(TestNGExecutor.java:155)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.executeMulti(TestNGDirectoryTestSuite.java:169)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.execute(TestNGDirectoryTestSuite.java:88)
at org.apache.maven.surefire.testng.TestNGProvider.invoke(TestNGProvider.java:137)
at org.apache.maven.surefire.booter.ForkedBooter.runSuitesInProcess(ForkedBooter.java:385)
at org.apache.maven.surefire.booter.ForkedBooter.execute(ForkedBooter.java:162)
at org.apache.maven.surefire.booter.ForkedBooter.run(ForkedBooter.java:507)
at org.apache.maven.surefire.booter.ForkedBooter.main(ForkedBooter.java:495)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.IllegalStateException -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- reserveStock -->
        <test-method signature="reserveStock()[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:31:00 UTC" name="reserveStock" description="The warehouse holds the goods" finished-at="2027-01-02T08:31:00 UTC" depends-on-methods="shop.CheckoutTest.applyCoupon, shop.CheckoutTest.chooseShipping" duration-ms="92" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- reserveStock -->
        <test-method signature="pay(java.lang.String)[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:31:00 UTC" name="pay" description="The card is charged" finished-at="2027-01-02T08:31:00 UTC" depends-on-methods="shop.CheckoutTest.reserveStock" duration-ms="410" status="FAIL">
          <params>
            <param index="0">
              <value>
                <![CDATA[4000 0000 0000 0002]]>
              </value>
            </param>
          </params>
          <exception class="java.lang.IllegalStateException">
            <message>
              <![CDATA[Card ending in 0002 was declined: insufficient funds]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.IllegalStateException: Card ending in 0002 was declined: insufficient funds
at shop.Shop.pay(Shop.java:84)
at shop.CheckoutTest.pay(CheckoutTest.java:59)
at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
at java.base/java.lang.reflect.Method.invoke(Method.java:569)
at org.testng.internal.invokers.MethodInvocationHelper.invokeMethod(MethodInvocationHelper.java:141)
at org.testng.internal.invokers.TestInvoker.invokeMethod(TestInvoker.java:697)
at org.testng.internal.invokers.TestInvoker.invokeTestMethod(TestInvoker.java:230)
at org.testng.internal.invokers.MethodRunner.runInSequence(MethodRunner.java:63)
at org.testng.internal.invokers.TestInvoker$MethodInvocationAgent.invoke(TestInvoker.java:1005)
at org.testng.internal.invokers.TestInvoker.invokeTestMethods(TestInvoker.java:203)
at org.testng.internal.invokers.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:154)
at org.testng.internal.invokers.TestMethodWorker.run(TestMethodWorker.java:134)
at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
at org.testng.TestRunner.privateRun(TestRunner.java:744)
at org.testng.TestRunner.run(TestRunner.java:616)
at org.testng.SuiteRunner.runTest(SuiteRunner.java:421)
at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:413)
at org.testng.SuiteRunner.privateRun(SuiteRunner.java:373)
at org.testng.SuiteRunner.run(SuiteRunner.java:312)
at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:95)
at org.testng.TestNG.runSuitesSequentially(TestNG.java:1274)
at org.testng.TestNG.runSuitesLocally(TestNG.java:1208)
at org.testng.TestNG.runSuites(TestNG.java:1112)
at org.testng.TestNG.run(TestNG.java:1079)
at org.apache.maven.surefire.testng.TestNGExecutor.run(TestNGExecutor.java:155)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.executeMulti(TestNGDirectoryTestSuite.java:169)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.execute(TestNGDirectoryTestSuite.java:88)
at org.apache.maven.surefire.testng.TestNGProvider.invoke(TestNGProvider.java:137)
at org.apache.maven.surefire.booter.ForkedBooter.runSuitesInProcess(ForkedBooter.java:385)
at org.apache.maven.surefire.booter.ForkedBooter.execute(ForkedBooter.java:162)
at org.apache.maven.surefire.booter.ForkedBooter.run(ForkedBooter.java:507)
at org.apache.maven.surefire.booter.ForkedBooter.main(ForkedBooter.java:495)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.IllegalStateException -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- pay -->
        <test-method signature="sendReceipt()[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:31:00 UTC" name="sendReceipt" description="The receipt shows the total" finished-at="2027-01-02T08:31:00 UTC" depends-on-methods="shop.CheckoutTest.pay" duration-ms="0" status="SKIP">
          <exception class="java.lang.Throwable">
            <message>
              <![CDATA[Method shop.CheckoutTest.sendReceipt() on instance shop.CheckoutTest@29ba4338 depends on not successfully finished methods 
[shop.CheckoutTest.pay() on instance shop.CheckoutTest@29ba4338]]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.Throwable: Method shop.CheckoutTest.sendReceipt() on instance shop.CheckoutTest@29ba4338 depends on not successfully finished methods 
[shop.CheckoutTest.pay() on instance shop.CheckoutTest@29ba4338]
at org.testng.internal.invokers.TestInvoker.invokeTestMethods(TestInvoker.java:159)
at org.testng.internal.invokers.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:154)
at org.testng.internal.invokers.TestMethodWorker.run(TestMethodWorker.java:134)
at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
at org.testng.TestRunner.privateRun(TestRunner.java:744)
at org.testng.TestRunner.run(TestRunner.java:616)
at org.testng.SuiteRunner.runTest(SuiteRunner.java:421)
at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:413)
at org.testng.SuiteRunner.privateRun(SuiteRunner.java:373)
at org.testng.SuiteRunner.run(SuiteRunner.java:312)
at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:95)
at org.testng.TestNG.runSuitesSequentially(TestNG.java:1274)
at org.testng.TestNG.runSuitesLocally(TestNG.java:1208)
at org.testng.TestNG.runSuites(TestNG.java:1112)
at org.testng.TestNG.run(TestNG.java:1079)
at org.apache.maven.surefire.testng.TestNGExecutor.run(TestNGExecutor.java:155)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.executeMulti(TestNGDirectoryTestSuite.java:169)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.execute(TestNGDirectoryTestSuite.java:88)
at org.apache.maven.surefire.testng.TestNGProvider.invoke(TestNGProvider.java:137)
at org.apache.maven.surefire.booter.ForkedBooter.runSuitesInProcess(ForkedBooter.java:385)
at org.apache.maven.surefire.booter.ForkedBooter.execute(ForkedBooter.java:162)
at org.apache.maven.surefire.booter.ForkedBooter.run(ForkedBooter.java:507)
at org.apache.maven.surefire.booter.ForkedBooter.main(ForkedBooter.java:495)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.Throwable -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- sendReceipt -->
        <test-method signature="shipOrder()[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:31:00 UTC" name="shipOrder" description="The parcel leaves the warehouse" finished-at="2027-01-02T08:31:00 UTC" depends-on-methods="shop.CheckoutTest.pay" duration-ms="0" status="SKIP">
          <exception class="java.lang.Throwable">
            <message>
              <![CDATA[Method shop.CheckoutTest.shipOrder() on instance shop.CheckoutTest@29ba4338 depends on not successfully finished methods 
[shop.CheckoutTest.pay() on instance shop.CheckoutTest@29ba4338]]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.Throwable: Method shop.CheckoutTest.shipOrder() on instance shop.CheckoutTest@29ba4338 depends on not successfully finished methods 
[shop.CheckoutTest.pay() on instance shop.CheckoutTest@29ba4338]
at org.testng.internal.invokers.TestInvoker.invokeTestMethods(TestInvoker.java:159)
at org.testng.internal.invokers.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:154)
at org.testng.internal.invokers.TestMethodWorker.run(TestMethodWorker.java:134)
at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
at org.testng.TestRunner.privateRun(TestRunner.java:744)
at org.testng.TestRunner.run(TestRunner.java:616)
at org.testng.SuiteRunner.runTest(SuiteRunner.java:421)
at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:413)
at org.testng.SuiteRunner.privateRun(SuiteRunner.java:373)
at org.testng.SuiteRunner.run(SuiteRunner.java:312)
at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:95)
at org.testng.TestNG.runSuitesSequentially(TestNG.java:1274)
at org.testng.TestNG.runSuitesLocally(TestNG.java:1208)
at org.testng.TestNG.runSuites(TestNG.java:1112)
at org.testng.TestNG.run(TestNG.java:1079)
at org.apache.maven.surefire.testng.TestNGExecutor.run(TestNGExecutor.java:155)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.executeMulti(TestNGDirectoryTestSuite.java:169)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.execute(TestNGDirectoryTestSuite.java:88)
at org.apache.maven.surefire.testng.TestNGProvider.invoke(TestNGProvider.java:137)
at org.apache.maven.surefire.booter.ForkedBooter.runSuitesInProcess(ForkedBooter.java:385)
at org.apache.maven.surefire.booter.ForkedBooter.execute(ForkedBooter.java:162)
at org.apache.maven.surefire.booter.ForkedBooter.run(ForkedBooter.java:507)
at org.apache.maven.surefire.booter.ForkedBooter.main(ForkedBooter.java:495)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.Throwable -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- shipOrder -->
        <test-method signature="signOut()[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:31:00 UTC" name="signOut" description="The customer signs out, whatever happened" finished-at="2027-01-02T08:31:00 UTC" depends-on-methods="shop.CheckoutTest.shipOrder, shop.CheckoutTest.sendReceipt" duration-ms="20" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- signOut -->
        <test-method is-config="true" signature="stopShop()[pri:0, instance:shop.CheckoutTest@29ba4338]" started-at="2027-01-02T08:31:00 UTC" name="stopShop" finished-at="2027-01-02T08:31:00 UTC" duration-ms="0" status="PASS">
          <reporter-output>
          </reporter-output>
        </test-method> <!-- stopShop -->
      </class> <!-- shop.CheckoutTest -->
      <class name="shop.RefundTest">
        <test-method signature="requestRefund()[pri:0, instance:shop.RefundTest@448ff1a8]" started-at="2027-01-02T08:31:00 UTC" name="requestRefund" description="The customer asks for a refund" depends-on-groups="payment" finished-at="2027-01-02T08:31:00 UTC" duration-ms="0" status="SKIP">
          <exception class="java.lang.Throwable">
            <message>
              <![CDATA[Method RefundTest.requestRefund()[pri:0, instance:shop.RefundTest@448ff1a8] depends on not successfully finished methods in group "payment"]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.Throwable: Method RefundTest.requestRefund()[pri:0, instance:shop.RefundTest@448ff1a8] depends on not successfully finished methods in group "payment"
at org.testng.internal.invokers.TestInvoker.invokeTestMethods(TestInvoker.java:159)
at org.testng.internal.invokers.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:154)
at org.testng.internal.invokers.TestMethodWorker.run(TestMethodWorker.java:134)
at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
at org.testng.TestRunner.privateRun(TestRunner.java:744)
at org.testng.TestRunner.run(TestRunner.java:616)
at org.testng.SuiteRunner.runTest(SuiteRunner.java:421)
at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:413)
at org.testng.SuiteRunner.privateRun(SuiteRunner.java:373)
at org.testng.SuiteRunner.run(SuiteRunner.java:312)
at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:95)
at org.testng.TestNG.runSuitesSequentially(TestNG.java:1274)
at org.testng.TestNG.runSuitesLocally(TestNG.java:1208)
at org.testng.TestNG.runSuites(TestNG.java:1112)
at org.testng.TestNG.run(TestNG.java:1079)
at org.apache.maven.surefire.testng.TestNGExecutor.run(TestNGExecutor.java:155)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.executeMulti(TestNGDirectoryTestSuite.java:169)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.execute(TestNGDirectoryTestSuite.java:88)
at org.apache.maven.surefire.testng.TestNGProvider.invoke(TestNGProvider.java:137)
at org.apache.maven.surefire.booter.ForkedBooter.runSuitesInProcess(ForkedBooter.java:385)
at org.apache.maven.surefire.booter.ForkedBooter.execute(ForkedBooter.java:162)
at org.apache.maven.surefire.booter.ForkedBooter.run(ForkedBooter.java:507)
at org.apache.maven.surefire.booter.ForkedBooter.main(ForkedBooter.java:495)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.Throwable -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- requestRefund -->
        <test-method signature="approveRefund()[pri:0, instance:shop.RefundTest@448ff1a8]" started-at="2027-01-02T08:31:00 UTC" name="approveRefund" description="Support approves it" finished-at="2027-01-02T08:31:00 UTC" depends-on-methods="shop.RefundTest.requestRefund" duration-ms="0" status="SKIP">
          <exception class="java.lang.Throwable">
            <message>
              <![CDATA[Method shop.RefundTest.approveRefund() on instance shop.RefundTest@448ff1a8 depends on not successfully finished methods 
[shop.RefundTest.requestRefund() on instance shop.RefundTest@448ff1a8]]]>
            </message>
            <full-stacktrace>
              <![CDATA[java.lang.Throwable: Method shop.RefundTest.approveRefund() on instance shop.RefundTest@448ff1a8 depends on not successfully finished methods 
[shop.RefundTest.requestRefund() on instance shop.RefundTest@448ff1a8]
at org.testng.internal.invokers.TestInvoker.invokeTestMethods(TestInvoker.java:159)
at org.testng.internal.invokers.TestMethodWorker.invokeTestMethods(TestMethodWorker.java:154)
at org.testng.internal.invokers.TestMethodWorker.run(TestMethodWorker.java:134)
at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
at org.testng.TestRunner.privateRun(TestRunner.java:744)
at org.testng.TestRunner.run(TestRunner.java:616)
at org.testng.SuiteRunner.runTest(SuiteRunner.java:421)
at org.testng.SuiteRunner.runSequentially(SuiteRunner.java:413)
at org.testng.SuiteRunner.privateRun(SuiteRunner.java:373)
at org.testng.SuiteRunner.run(SuiteRunner.java:312)
at org.testng.SuiteRunnerWorker.runSuite(SuiteRunnerWorker.java:52)
at org.testng.SuiteRunnerWorker.run(SuiteRunnerWorker.java:95)
at org.testng.TestNG.runSuitesSequentially(TestNG.java:1274)
at org.testng.TestNG.runSuitesLocally(TestNG.java:1208)
at org.testng.TestNG.runSuites(TestNG.java:1112)
at org.testng.TestNG.run(TestNG.java:1079)
at org.apache.maven.surefire.testng.TestNGExecutor.run(TestNGExecutor.java:155)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.executeMulti(TestNGDirectoryTestSuite.java:169)
at org.apache.maven.surefire.testng.TestNGDirectoryTestSuite.execute(TestNGDirectoryTestSuite.java:88)
at org.apache.maven.surefire.testng.TestNGProvider.invoke(TestNGProvider.java:137)
at org.apache.maven.surefire.booter.ForkedBooter.runSuitesInProcess(ForkedBooter.java:385)
at org.apache.maven.surefire.booter.ForkedBooter.execute(ForkedBooter.java:162)
at org.apache.maven.surefire.booter.ForkedBooter.run(ForkedBooter.java:507)
at org.apache.maven.surefire.booter.ForkedBooter.main(ForkedBooter.java:495)
]]>
            </full-stacktrace>
          </exception> <!-- java.lang.Throwable -->
          <reporter-output>
          </reporter-output>
        </test-method> <!-- approveRefund -->
      </class> <!-- shop.RefundTest -->
    </test> <!-- Surefire test -->
  </suite> <!-- Surefire suite -->
</testng-results>
