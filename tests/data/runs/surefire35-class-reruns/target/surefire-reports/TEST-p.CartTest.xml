<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" version="3.0.2" name="p.CartTest" time="0.379" tests="15" errors="0" skipped="0" failures="0" flakes="0">
  <testcase name="shakes()[1]" classname="A cart" time="0.028"/>
  <testcase name="shakes()[2]" classname="A cart" time="0.015"/>
  <testcase name="totals()[1]" classname="A cart" time="0.005"/>
  <testcase name="totals()[2]" classname="A cart" time="0.007"/>
  <testcase name="weighs(int)[1]" classname="A cart" time="0.019"/>
  <testcase name="weighs(int)[2]" classname="A cart" time="0.002"/>
  <testcase name="weighs(int)[3]" classname="A cart" time="0.001"/>
  <testcase name="drops(int)[1]" classname="A cart" time="0.0"/>
  <testcase name="drops(int)[2]" classname="A cart" time="0.015"/>
  <testcase name="empty" classname="A cart" time="0.008"/>
  <testcase name="plain" classname="A cart" time="0.0"/>
  <testcase name="takes(int)[1]" classname="A cart" time="0.001"/>
  <testcase name="takes(int)[2]" classname="A cart" time="0.0"/>
  <testcase name="refuses" classname="when full" time="0.0"/>
  <testcase name="leaks" classname="p.CartTest$Full$Wet" time="0.0"/>
</testsuite>