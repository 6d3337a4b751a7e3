<suite name="s" parallel="none"><parameter name="card" value="${card}"/><listeners><listener class-name="shop.Base"/></listeners>
<suite-files><suite-file path="other.xml"/></suite-files>
<test name="t" preserve-order="false"><groups><define name="all"><include name="log.*"/></define><run><include name="all"/><exclude name="x"/></run>
<dependencies><group name="login" depends-on="a b"/></dependencies></groups>
<classes><class name="shop.PayTest"><methods><include name="pay"/><exclude name="s.*"/></methods></class></classes></test>
<test name="u"><packages><package name="shop.*"><exclude name="bank"/></package></packages></test></suite>
