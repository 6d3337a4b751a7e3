<suite name="web">
  <test name="safari">
    <parameter name="browser" value="safari"/>
    <classes><class name="p.LoginTest"/></classes>
  </test>
  <test name="firefox">
    <parameter name="browser" value="firefox"/>
    <classes><class name="p.LoginTest"/></classes>
  </test>
  <test name="chrome">
    <parameter name="browser" value="chrome"/>
    <classes><class name="p.LoginTest"/></classes>
  </test>
</suite>
