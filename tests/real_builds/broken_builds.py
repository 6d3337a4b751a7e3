"""Modules whose tests pass until they are broken in one way: at a place in the run, or before it compiles."""

from dataclasses import dataclass

MESSAGE = "broken on purpose"

# The tests call Fault.at with each place that they pass. The module's fault.txt names one, and what happens there.
FAULT = """import java.nio.file.*;
public class Fault {
  static void at(String place) {
    String fault;
    try { fault = new String(Files.readAllBytes(Paths.get("fault.txt"))); } catch (Exception none) { return; }
    if (fault.equals(place + " throws")) throw new IllegalStateException("MESSAGE");
    if (fault.equals(place + " halts")) Runtime.getRuntime().halt(137);
    if (fault.equals(place + " exits")) System.exit(0);
  }
}""".replace("MESSAGE", MESSAGE)

TESTNG = {
    "ATest": """import org.testng.annotations.*;
public class ATest { @Test public void first() { Fault.at("firstTest"); new Cart(); } }""",
    "BTest": """import org.testng.annotations.*;
public class BTest {
  public BTest() { Fault.at("constructor"); }
  @BeforeSuite public void beforeSuite() { Fault.at("beforeSuite"); }
  @BeforeTest public void beforeTest() { Fault.at("beforeTest"); }
  @BeforeClass public void beforeClass() { Fault.at("beforeClass"); }
  @BeforeMethod public void beforeMethod() { Fault.at("beforeMethod"); }
  @DataProvider public Object[][] rows() { Fault.at("provider"); return new Object[][] {{1}, {2}}; }
  @Test public void open() { Fault.at("test"); Helper.help(); }
  @Test(dependsOnMethods = "open", dataProvider = "rows") public void pay(int row) { Fault.at("row" + row); }
  @AfterMethod public void afterMethod() { Fault.at("afterMethod"); }
  @AfterClass public void afterClass() { Fault.at("afterClass"); }
  @AfterTest public void afterTest() { Fault.at("afterTest"); }
  @AfterSuite public void afterSuite() { Fault.at("afterSuite"); }
}""",
}

JUNIT = {
    "ATest": """import org.junit.jupiter.api.*;
class ATest { @Test void first() { Fault.at("firstTest"); new Cart(); } }""",
    "BTest": """import org.junit.jupiter.api.*;
@org.junit.jupiter.api.extension.ExtendWith(Docker.class)
class BTest {
  BTest() { Fault.at("constructor"); }
  @BeforeAll static void beforeClass() { Fault.at("beforeClass"); }
  @BeforeEach void beforeMethod() { Fault.at("beforeMethod"); }
  static int[] rows() { Fault.at("provider"); return new int[] {1, 2}; }
  @Test void open() { Fault.at("test"); Helper.help(); }
  @org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.MethodSource("rows")
  void pay(int row) { Fault.at("row" + row); }
  @AfterEach void afterMethod() { Fault.at("afterMethod"); }
  @AfterAll static void afterClass() { Fault.at("afterClass"); }
}""",
    "Docker": """import org.junit.jupiter.api.extension.*;
public class Docker implements BeforeAllCallback, AfterAllCallback {
  public void beforeAll(ExtensionContext context) { Fault.at("extensionStart"); }
  public void afterAll(ExtensionContext context) { Fault.at("extensionEnd"); }
}""",
}

SHARED_PLACES = ["firstTest", "constructor", "beforeClass", "beforeMethod", "provider", "test", "row2"]
SHARED_PLACES += ["afterMethod", "afterClass"]
PLACES = {
    "testng": [*SHARED_PLACES, "beforeSuite", "beforeTest", "afterTest", "afterSuite"],
    "junit": [*SHARED_PLACES, "extensionStart", "extensionEnd"],
}
SOURCES = {"test": "src/test/java/p/BTest.java", "helper": "src/test/java/p/Helper.java"}
SOURCES["main"] = "src/main/java/p/Cart.java"


@dataclass(frozen=True)
class Breakage:
    framework: str
    place: str
    action: str  # throws, halts or exits at a place in the run; is-garbled or is-deleted for a source; else none
    is_over_old_reports: bool
    surefire: str = "3.5.6"

    def files(self):
        classes = (TESTNG if self.framework == "testng" else JUNIT) | {
            "Fault": FAULT,
            "Helper": "class Helper { static void help() {} }",
        }
        files = {f"src/test/java/p/{name}.java": f"package p;\n{text}\n" for name, text in classes.items()}
        return files | {SOURCES["main"]: "package p;\npublic class Cart {}\n"}

    def apply(self, module):
        if self.action == "is-garbled":
            source = module / SOURCES[self.place]
            source.write_text(source.read_text() + "class Garbled { int x = unknown; }\n")
        elif self.action == "is-deleted":
            (module / SOURCES[self.place]).unlink()
        else:
            (module / "fault.txt").write_text(f"{self.place} {self.action}")

    def library(self):
        return "org.testng:testng:7.12.0" if self.framework == "testng" else "org.junit.jupiter:junit-jupiter:5.13.4"

    def pom(self, name):
        group, artifact, version = self.library().split(":")
        return f"""<project><modelVersion>4.0.0</modelVersion>
<groupId>example</groupId><artifactId>{name}</artifactId><version>1</version>
<properties><maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target>
</properties>
<dependencies><dependency><groupId>{group}</groupId><artifactId>{artifact}</artifactId><version>{version}</version>
<scope>test</scope></dependency></dependencies>
<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>{self.surefire}</version>
<configuration><runOrder>alphabetical</runOrder><argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
</configuration></plugin></plugins></build></project>"""

    def gradle_script(self):
        is_testng = self.framework == "testng"
        launcher = "" if is_testng else "testRuntimeOnly 'org.junit.platform:junit-platform-launcher:1.13.4'"
        return f"""plugins {{ id 'java' }}
repositories {{ mavenCentral() }}
dependencies {{
  testImplementation '{self.library()}'
  {launcher}
}}
test {{
  {"useTestNG()" if is_testng else "useJUnitPlatform()"}
  jvmArgs '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'
  inputs.files 'fault.txt'
}}
"""
