<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report-3.0.xsd" version="3.0" name="A cart when full Wet" time="0.001" tests="15" errors="0" skipped="0" failures="0">
  <testcase name="can be shaken repetition 1 of 2" classname="A cart" time="0.034"/>
  <testcase name="can be shaken repetition 2 of 2" classname="A cart" time="0.017"/>
  <testcase name="has totals net" classname="A cart" time="0.002"/>
  <testcase name="has totals gross" classname="A cart" time="0.0"/>
  <testcase name="weighs(int)[1] 1" classname="A cart" time="0.011"/>
  <testcase name="weighs(int)[2] 2" classname="A cart" time="0.008"/>
  <testcase name="weighs(int)[3] 3" classname="A cart" time="0.018"/>
  <testcase name="drops(int) drops 1" classname="A cart" time="0.001"/>
  <testcase name="drops(int) drops 2" classname="A cart" time="0.0"/>
  <testcase name="is empty (at first)" classname="A cart" time="0.027"/>
  <testcase name="plain" classname="A cart" time="0.001"/>
  <testcase name="takes items[1] 1" classname="A cart" time="0.001"/>
  <testcase name="takes items[2] 2" classname="A cart" time="0.001"/>
  <testcase name="refuses more" classname="A cart when full" time="0.028"/>
  <testcase name="leaks" classname="A cart when full Wet" time="0.001"/>
</testsuite>