<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="p.NetTest" time="0.001" tests="2" errors="0" skipped="0" failures="0" flakes="1">
  <testcase name="" classname="p.NetTest" time="0.154">
    <flakyError message="not up yet" type="java.lang.IllegalStateException">
      <stackTrace><![CDATA[java.lang.IllegalStateException: not up yet
	at p.NetTest.connect(NetTest.java:8)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></stackTrace>
    </flakyError>
  </testcase>
  <testcase name="sends" classname="p.NetTest" time="0.001"/>
</testsuite>