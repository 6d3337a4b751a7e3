<suite name="suite">
  <suite-files><suite-file path="testng.xml"/></suite-files>
  <test name="main">
    <classes>
      <class name="xml_includes_itself.CartTest"/>
    </classes>
  </test>
</suite>
