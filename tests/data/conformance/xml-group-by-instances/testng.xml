<suite name="suite">
  <test name="main" group-by-instances="true">
    <classes>
      <class name="xml_group_by_instances.CartTest"/>
      <class name="xml_group_by_instances.SearchTest"/>
    </classes>
  </test>
</suite>
