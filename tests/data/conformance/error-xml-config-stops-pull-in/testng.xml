<suite name="suite">
  <test name="main">
    <groups><run><include name="smoke"/></run></groups>
    <classes>
      <class name="error_xml_config_stops_pull_in.CartTest"/>
    </classes>
  </test>
</suite>
