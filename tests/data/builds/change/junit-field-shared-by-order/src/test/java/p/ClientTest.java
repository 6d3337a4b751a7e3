package p;

import org.junit.jupiter.api.*;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClientTest {
  static String client;
  @Test @Order(1) void add() { System.out.println("CALL ClientTest::add"); client = "new"; }
  @Test @Order(2) void list() { System.out.println("CALL ClientTest::list"); }
  @Test @Order(3) void find() { System.out.println("CALL ClientTest::find"); client.length(); }
}
