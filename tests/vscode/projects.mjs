// The three folders of the workspace: the checkout example, a few plain classes, and a Maven build that tests can steer.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { repository } from './code_server.mjs';

export const folder = mkdtempSync(join(tmpdir(), 'afv-vscode-'));
// The second workspace folder lies below its root, whose colon VS Code escapes like that of a drive.
export const [checkout, firm, orders] = ['checkout', 'firm:v1.2', 'orders'].map((name) => join(folder, name));
export const billing = join(firm, 'my billïng');

export const billingTest = `import org.testng.annotations.Test;

public class BillingTest {
  @Test public void invoice() {}
  @Test(dependsOnMethods = "invoice") public void remind() {}
}
`;
export const ledger = (members) => `public abstract class Ledger { ${members} }`;

const parcelTest = `import org.testng.annotations.Test;

public class ParcelTest {
  static final String POST = "post";
  @Test(groups = POST) public void wrap() {}
  @Test(dependsOnMethods = "wrap") public void weigh() {}
  @Test(dependsOnMethods = "wrap") public void label() {}
  @Test(dependsOnGroups = "post") public void send() {}
}
`;
const parcelSuite = `<suite name="Parcels"><test name="Post"><groups><run><include name="post"/></run></groups>
  <classes><class name="ParcelTest"><methods><include name="wrap"/></methods></class></classes></test>
  <test name="All"><classes><class name="ParcelTest"/></classes></test></suite>`;

/** `pay` waits while the folder has a file called hold, and fails if it has one called declined. */
const orderTest = `import java.nio.file.*;
import org.testng.annotations.*;

public class OrderTest {
  @Parameters("browser")
  @Test public void signIn(String browser) throws Exception {
    Files.writeString(Path.of("browser"), browser);
  }

  @Test(dependsOnMethods = "signIn")
  public void pay() throws Exception {
    while (Files.exists(Path.of("hold"))) Thread.sleep(20);
    if (Files.exists(Path.of("declined")))
      throw new AssertionError("The card was declined");
  }

  @Test(dependsOnMethods = "pay") public void ship() {}

  @Test(dependsOnMethods = "signIn") public void browse() {}
}
`;

function suiteOf(...browsers) {
  const testOf = (name) =>
    `<test name="${name}"><parameter name="browser" value="${name}"/><classes><class name="OrderTest"/></classes></test>`;
  return `<suite name="Orders">${browsers.map(testOf).join('')}</suite>`;
}

/** The example's, with a suite file that a profile replaces. */
function pomOfOrders() {
  const suites = '<configuration><suiteXmlFiles><file>${suite}</file></suiteXmlFiles></configuration>';
  const profile =
    '<profiles><profile><id>nightly</id><properties><suite>nightly.xml</suite></properties></profile></profiles>';
  return readFileSync(join(checkout, 'pom.xml'), 'utf8')
    .replace('>checkout<', '>orders<')
    .replace('</properties>', '<suite>daily.xml</suite><argLine>-XX:TieredStopAtLevel=1</argLine></properties>')
    .replace('</plugin>', () => `${suites}</plugin>`)
    .replace('</project>', `${profile}</project>`);
}

export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function reportOf(className, method, body = '') {
  return `<testsuite name="${className}"><testcase classname="${className}" name="${method}">${body}</testcase></testsuite>`;
}

export function createProjects() {
  cpSync(join(repository, 'examples/checkout'), checkout, { recursive: true });
  write(join(firm, 'settings.gradle'), '');
  write(join(firm, 'Ledger.java'), ledger(''));
  write(join(billing, 'BillingTest.java'), billingTest);
  write(join(billing, 'Fresh.java'), 'public class Fresh {\n\n}\n');
  write(join(billing, 'ParcelTest.java'), parcelTest);
  write(join(billing, 'parcels.xml'), parcelSuite);
  write(join(orders, 'pom.xml'), pomOfOrders());
  write(join(orders, 'daily.xml'), suiteOf('chrome'));
  write(join(orders, 'nightly.xml'), suiteOf('firefox', 'safari'));
  write(join(orders, 'src/test/java/OrderTest.java'), orderTest);
}
