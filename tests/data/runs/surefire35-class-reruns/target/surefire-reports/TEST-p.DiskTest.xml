<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="p.DiskTest" time="0.001" tests="2" errors="0" skipped="0" failures="0" flakes="1">
  <testcase name="writes" classname="p.DiskTest" time="0.089"/>
  <testcase name="writes" classname="p.DiskTest" time="0.001"/>
  <testcase name="" classname="p.DiskTest" time="0.104">
    <flakyError message="still busy" type="java.lang.IllegalStateException">
      <stackTrace><![CDATA[java.lang.IllegalStateException: still busy
	at p.DiskTest.unmount(DiskTest.java:7)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.Collections$UnmodifiableCollection.forEach(Collections.java:1092)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></stackTrace>
    </flakyError>
    <flakyError message="still busy" type="java.lang.IllegalStateException">
      <stackTrace><![CDATA[java.lang.IllegalStateException: still busy
	at p.DiskTest.unmount(DiskTest.java:7)
	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
	at java.base/java.util.Collections$UnmodifiableCollection.forEach(Collections.java:1092)
	at java.base/java.util.ArrayList.forEach(ArrayList.java:1511)
]]></stackTrace>
    </flakyError>
  </testcase>
</testsuite>