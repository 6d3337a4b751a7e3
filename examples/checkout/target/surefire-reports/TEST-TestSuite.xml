<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="TestSuite" time="2.91" tests="21" errors="0" skipped="4" failures="2" flakes="0">
  <properties/>
  <testcase name="openStorefront" classname="shop.CheckoutTest" time="0.141">
    <system-err><![CDATA[SLF4J(W): No SLF4J providers were found.
SLF4J(W): Defaulting to no-operation (NOP) logger implementation
SLF4J(W): See https://www.slf4j.org/codes.html#noProviders for further details.
]]></system-err>
  </testcase>
  <testcase name="signIn[buyer@example.com](1)" classname="shop.CheckoutTest" time="0.181"/>
  <testcase name="addToCart[notebook, 3](1)" classname="shop.CheckoutTest" time="0.042"/>
  <testcase name="addToCart[fountain pen, 1](2)" classname="shop.CheckoutTest" time="0.04"/>
  <testcase name="addToCart[ink, 2](3)" classname="shop.CheckoutTest" time="0.038"/>
  <testcase name="applyCoupon" classname="shop.CheckoutTest" time="0.066"/>
  <testcase name="chooseShipping" classname="shop.CheckoutTest" time="0.231"/>
  <testcase name="reserveStock" classname="shop.CheckoutTest" time="0.0">
    <skipped message="The warehouse is busy, try again"/>
  </testcase>
  <testcase name="reserveStock" classname="shop.CheckoutTest" time="0.096"/>
  <testcase name="pay[4000 0000 0000 0002](1)" classname="shop.CheckoutTest" time="0.411">
    <failure message="Card ending in 0002 was declined: insufficient funds" type="java.lang.IllegalStateException"><![CDATA[java.lang.IllegalStateException: Card ending in 0002 was declined: insufficient funds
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
]]></failure>
  </testcase>
  <testcase name="sendReceipt" classname="shop.CheckoutTest" time="0.0">
    <skipped message="Method shop.CheckoutTest.sendReceipt() on instance shop.CheckoutTest@29ba4338 depends on not successfully finished methods &#10;[shop.CheckoutTest.pay() on instance shop.CheckoutTest@29ba4338]"/>
  </testcase>
  <testcase name="shipOrder" classname="shop.CheckoutTest" time="0.0">
    <skipped message="Method shop.CheckoutTest.shipOrder() on instance shop.CheckoutTest@29ba4338 depends on not successfully finished methods &#10;[shop.CheckoutTest.pay() on instance shop.CheckoutTest@29ba4338]"/>
  </testcase>
  <testcase name="signOut" classname="shop.CheckoutTest" time="0.024"/>
  <testcase name="openStorefront" classname="shop.CatalogTest" time="0.119"/>
  <testcase name="search[ink, 1](1)" classname="shop.CatalogTest" time="0.02"/>
  <testcase name="search[pen, 1](2)" classname="shop.CatalogTest" time="0.017"/>
  <testcase name="search[note, 1](3)" classname="shop.CatalogTest" time="0.016"/>
  <testcase name="search[Notebook, 1](4)" classname="shop.CatalogTest" time="0.042">
    <failure message="Hits for &quot;Notebook&quot;: expected [1] but found [0]" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: Hits for "Notebook": expected [1] but found [0]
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
]]></failure>
  </testcase>
  <testcase name="search[stapler, 0](5)" classname="shop.CatalogTest" time="0.016"/>
  <testcase name="showProduct" classname="shop.CatalogTest" time="0.011"/>
  <testcase name="requestRefund" classname="shop.RefundTest" time="0.0">
    <skipped message="Method RefundTest.requestRefund()[pri:0, instance:shop.RefundTest@448ff1a8] depends on not successfully finished methods in group &quot;payment&quot;"/>
  </testcase>
  <testcase name="approveRefund" classname="shop.RefundTest" time="0.0">
    <skipped message="Method shop.RefundTest.approveRefund() on instance shop.RefundTest@448ff1a8 depends on not successfully finished methods &#10;[shop.RefundTest.requestRefund() on instance shop.RefundTest@448ff1a8]"/>
  </testcase>
</testsuite>