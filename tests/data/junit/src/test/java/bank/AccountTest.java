package bank;

import static bank.Calls.note;

import java.lang.annotation.*;
import java.util.List;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Retention(RetentionPolicy.RUNTIME)
@Test
@Tag("fast")
@interface Fast {}

interface Audited {
    @BeforeEach default void openLog() { note(); }
    @AfterEach default void closeLog() { note(); }
    @Test default void isAudited() { note(); }
}

abstract class AccountBase {
    @BeforeAll static void connect() { note(); }
    @AfterAll static void disconnect() { note(); }
    @BeforeEach void begin() { note(); }
    @AfterEach void rollBack() { note(); }
    @Test void startsEmpty() { note(); }
    @Test void hidden() { note(); }
}

@DisplayName("An account")
class AccountTest extends AccountBase implements Audited {
    @BeforeAll static void seed() { note(); }
    @AfterAll static void purge() { note(); }
    @BeforeEach void signIn() { note(); }
    @BeforeEach void chooseAccount() { note(); }
    @AfterEach void signOut() { note(); }
    @AfterEach void forgetAccount() { note(); }

    @Override void hidden() { note(); }
    @Test @DisplayName("earns interest") void interest() { note(); }
    @Fast void balance() { note(); }
    @Test @Disabled void overdraft() { note(); }
    @Test static void isStatic() { note(); }
    @RepeatedTest(1) void ping() { note(); }
    @ParameterizedTest @ValueSource(ints = 1) void deposit(int amount) { note(); }
    @TestFactory List<DynamicTest> rates() { note(); return List.of(DynamicTest.dynamicTest("euro", () -> {})); }

    @Nested
    @DisplayName("when frozen")
    @TestMethodOrder(MethodOrderer.OrderAnnotation.class)
    class Frozen {
        @BeforeEach void freeze() { note(); }
        @AfterEach void thaw() { note(); }
        @Test void unnumbered() { note(); }
        @Test @Order(2) void appeal() { note(); }
        @Test @Order(1) void refuse() { note(); Assertions.fail("paid out"); }
        @Test @Order(2) void tied() { note(); }
    }
}
