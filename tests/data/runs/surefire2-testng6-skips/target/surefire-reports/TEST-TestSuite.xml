<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="TestSuite" time="1.549" tests="18" errors="0" skipped="10" failures="1">
  <testcase name="converts" classname="p.RatesTest" time="0">
    <skipped message="java.lang.IllegalStateException: no rates"/>
  </testcase>
  <testcase name="rounds" classname="p.RatesTest" time="0.006"/>
  <testcase name="breaks" classname="p.RetryTest" time="0">
    <skipped message="never"/>
  </testcase>
  <testcase name="breaks" classname="p.RetryTest" time="0">
    <skipped message="never"/>
  </testcase>
  <testcase name="breaks" classname="p.RetryTest" time="0.001">
    <failure message="never" type="java.lang.AssertionError">java.lang.AssertionError: never
	at p.RetryTest.breaks(RetryTest.java:16)
</failure>
  </testcase>
  <testcase name="later" classname="p.RetryTest" time="0">
    <skipped message="not today"/>
  </testcase>
  <testcase name="pings" classname="p.RetryTest" time="0"/>
  <testcase name="pings" classname="p.RetryTest" time="0"/>
  <testcase name="pings" classname="p.RetryTest" time="0"/>
  <testcase name="pings" classname="p.RetryTest" time="0"/>
  <testcase name="pings" classname="p.RetryTest" time="0"/>
  <testcase name="settles" classname="p.RetryTest" time="0">
    <skipped message="not yet expected [true] but found [false]"/>
  </testcase>
  <testcase name="settles" classname="p.RetryTest" time="0">
    <skipped message="not yet expected [true] but found [false]"/>
  </testcase>
  <testcase name="settles" classname="p.RetryTest" time="0"/>
  <testcase name="afterwards" classname="p.RetryTest" time="0">
    <skipped message="Method RetryTest.afterwards()[pri:0, instance:p.RetryTest@612679d6] depends on not successfully finished methods"/>
  </testcase>
  <testcase name="needsWindows" classname="p.WindowsTest" time="0">
    <skipped message="only on Windows"/>
  </testcase>
  <testcase name="mapsDrive" classname="p.WindowsTest" time="0">
    <skipped message="only on Windows"/>
  </testcase>
  <testcase name="readsRegistry" classname="p.WindowsTest" time="0">
    <skipped message="only on Windows"/>
  </testcase>
</testsuite>