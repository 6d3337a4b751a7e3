<suite name="suite">
  <test name="main">
    <classes>
      <class name="xml_last_classes_element_wins.CartTest"/>
    </classes>
    <classes>
      <class name="xml_last_classes_element_wins.PayTest"/>
    </classes>
  </test>
</suite>
