<suite name="s"><parameter name="a" value="${url}"/><test name="a"><classes><class name="param_placeholder.CartTest"/></classes></test></suite>
