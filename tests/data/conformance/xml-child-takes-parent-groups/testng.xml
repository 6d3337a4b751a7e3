<suite name="parent">
  <suite-files><suite-file path="child.xml"/></suite-files>
  <groups><run><include name="smoke"/></run></groups>
</suite>
