<suite name="suite">
  <groups><run><include name="slow"/></run></groups>
  <test name="main">
    <classes>
      <class name="xml_child_takes_parent_groups.CartTest"/>
    </classes>
  </test>
</suite>
