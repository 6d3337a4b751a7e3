<suite name="s"><test name="a"><classes><class name="ctor_parameters_missing.CartTest"/></classes></test></suite>
