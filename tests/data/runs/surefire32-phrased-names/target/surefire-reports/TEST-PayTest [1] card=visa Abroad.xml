<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report-3.0.xsd" version="3.0" name="PayTest [1] card=visa Abroad" time="0.006" tests="4" errors="0" skipped="0" failures="0">
  <testcase name="pays" classname="PayTest [1] card=visa" time="0.012"/>
  <testcase name="refunds(int)[1] 1" classname="PayTest [1] card=visa" time="0.015"/>
  <testcase name="refunds(int)[2] 2" classname="PayTest [1] card=visa" time="0.005"/>
  <testcase name="converts" classname="PayTest [1] card=visa Abroad" time="0.0"/>
</testsuite>