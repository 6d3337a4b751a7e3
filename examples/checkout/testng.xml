<!DOCTYPE suite SYSTEM "https://testng.org/testng-1.0.dtd">
<suite name="Shop">
  <parameter name="customer" value="buyer@example.com"/>
  <parameter name="card" value="4242 4242 4242 4242"/>

  <test name="Smoke">
    <groups>
      <run>
        <include name="smoke"/>
      </run>
    </groups>
    <classes>
      <class name="shop.CatalogTest"/>
    </classes>
  </test>

  <test name="Orders">
    <classes>
      <class name="shop.CheckoutTest"/>
      <class name="shop.RefundTest"/>
    </classes>
  </test>
</suite>
