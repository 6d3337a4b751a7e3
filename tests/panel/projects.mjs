// Small projects for the tests, and the program's output for them. AFV_BINARY names the program to test.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const binary = resolve(process.env.AFV_BINARY ?? fileURLToPath(new URL('../../build/autoflowview', import.meta.url)));
export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'afv-panel-')));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Writes {path: content} into a folder, which `{root}` stands for. */
function write(root, files) {
  for (const [path, content] of Object.entries({
    'pom.xml': '<project><artifactId>shop</artifactId></project>',
    ...files,
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content.replaceAll('{root}', root));
  }
}

const outputOf = (program, words, cwd) =>
  execFileSync(program, words, { cwd, encoding: 'utf8', maxBuffer: 1 << 26, stdio: 'pipe' });

/** What `show` prints for a fresh folder with these files. */
export function show(files, ...options) {
  const root = mkdtempSync(join(scratch, 'project-'));
  write(root, files);
  return outputOf(binary, ['show', ...options], root);
}

/** What `diff` prints where `before` is committed, and `after` is written over it. */
export function diff(before, after, ...options) {
  const root = mkdtempSync(join(scratch, 'project-'));
  write(root, before);
  const settings = ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const words of [['init'], ['add', '-A'], ['commit', '-m', 'Before']])
    outputOf('git', [...settings, ...words], root);
  write(root, after);
  return outputOf(binary, ['diff', 'HEAD', ...options], root);
}

/** The page of the example in the repository, with its last run. */
export const example = () =>
  execFileSync(binary, ['show', '--results', '--format', 'html'], {
    cwd: fileURLToPath(new URL('../../examples/checkout', import.meta.url)),
    encoding: 'utf8',
  });

export function testClass(name, body, heritage = '', annotation = '') {
  const source = `package shop;\nimport org.testng.annotations.*;\n${annotation && `${annotation}\n`}public class ${name} ${heritage} {\n${body}\n}\n`;
  return { [`src/test/java/shop/${name}.java`]: source };
}

/** A class of `count` steps, each with the attributes that `attributesOf` gives for its number. */
export function generated(name, count, attributesOf) {
  const methods = Array.from(
    { length: count },
    (_, step) => `@Test(${attributesOf(step)}) public void step${step}() {}`,
  );
  return testClass(name, methods.join('\n'));
}

export const chain = (count) =>
  generated('ChainTest', count, (step) => (step ? `dependsOnMethods = "step${step - 1}"` : ''));
export const fan = (count) => generated('FanTest', count, (step) => (step ? 'dependsOnMethods = "step0"' : ''));

/** Six chains of four steps below one: too wide for a side panel, and nothing in it can be stacked. */
export const branches = generated('BranchesTest', 25, (step) =>
  step ? `dependsOnMethods = "step${Math.max(step - 6, 0)}"` : '',
);

export function report(className, rows) {
  const cases = Object.entries(rows).map(
    ([name, [time, content = '']]) =>
      `<testcase classname="shop.${className}" name="${name}" time="${time}">${content}</testcase>`,
  );
  return {
    [`target/surefire-reports/TEST-shop.${className}.xml`]: `<testsuite name="shop.${className}">${cases.join('')}</testsuite>`,
  };
}

export const order = {
  'src/test/java/shop/Base.java': `package shop;
import org.testng.annotations.*;
public abstract class Base {
  @BeforeMethod public void resetCart() {}
  @BeforeClass public void openShop() {}
  @AfterClass public void closeShop() {}
  @Test(description = "Signs a customer in", groups = "login")
  public void signIn() {}
  protected void log() {}
}`,
  ...testClass(
    'OrderTest',
    `  @Test(dependsOnMethods = "signIn") public void fillCart() {}
  @Test(dependsOnMethods = "signIn", priority = -1) public void giveAddress() {}
  @Parameters({"currency"})
  @Test(description = "Charges the card", groups = "money",
        dependsOnMethods = {"fillCart", "giveAddress", "signIn"})
  public void pay(String currency) { super.log(); String password = "secret of the body"; }
  @Test(dependsOnMethods = "pay") public void ship() {}
  @Test(enabled = false) public void giftWrap() {}`,
    'extends Base',
  ),
};

const blockedByPay = '<skipped message="Method OrderTest.ship() depends on not successfully finished methods"/>';

export const orderReport = report('OrderTest', {
  signIn: [0.1],
  giveAddress: [0.2],
  fillCart: [1.5],
  pay: [
    0.3,
    '<failure message="card declined" type="java.lang.AssertionError">java.lang.AssertionError: card declined\n\tat shop.OrderTest.pay(OrderTest.java:9)</failure>',
  ],
  ship: [0, blockedByPay],
});

export const shop = {
  ...order,
  ...testClass('AuditTest', '@Test(dependsOnGroups = "money") public void balance() {}'),
  ...testClass('BannerTest', '@Test public void showsOffer() {}'),
};

export const ring = testClass(
  'RingTest',
  `@Test(dependsOnMethods = "third") public void first() {}
   @Test(dependsOnMethods = "first") public void second() {}
   @Test(dependsOnMethods = {"second", "vanished"}) public void third() {}`,
);

export const sequence = {
  'src/test/java/shop/StepsTest.java': `package shop;
import org.junit.jupiter.api.*;
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class StepsTest {
  @BeforeEach void prepare() {}
  @Test @Order(1) void create() {}
  @Test @Order(2) void remove() {}
}`,
};

/** Each would end or change the syntax of some format. */
export const hostileTexts = [
  '</script><script>alert(1)</script><!--',
  '"] --> x["y"]; click x call alert(1)',
  '<img src=x onerror=alert(1)> &amp; #35;',
  '`**bold**` _a_ $$x^2$$ fa:fa-car www.a.bc',
  '%%{init: {"theme": "dark"}}%% end',
  'style a:#f00; direction LR',
  '1. back\\slash \\N \\G {a|b} ]]> \\',
  '- Größe 注文 😀 ﬂ°°35¶ß',
];

export const hostile = generated(
  'HostileTest',
  hostileTexts.length,
  (step) => `description = ${JSON.stringify(hostileTexts[step])}`,
);
