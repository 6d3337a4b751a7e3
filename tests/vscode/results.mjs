import { join } from 'node:path';
import { billing, orders, reportOf, write } from './projects.mjs';
import { code, configure, topic } from './session.mjs';

const setGlobs = (globs) => configure({ 'autoflowview.testResults.reportGlobs': globs });

topic('the last run', (step) => {
  step('overlay', 'is laid over the flow and marked in the code', async () => {
    await code.openFile('CheckoutTest.java');
    await code.lens('CheckoutTest.java', 'Show flow').first().click();
    await code.heading('CheckoutTest').waitFor();
    await code.command('autoflowview.overlayLastTestRun');
    await code.card('signIn, passed').waitFor();
    await code.goTo(58, 1);
    await code.expectFailureMarks('CheckoutTest.java', [/shop.pay\(card\);.*declined/]);
  });

  step('cleared', 'is taken off both again', async () => {
    await code.command('autoflowview.clearTestRunOverlay');
    await code.card('signIn, passed').waitFor({ state: 'detached' });
    await code.expectFailureMarks('CheckoutTest.java', []);
  });

  step('globs', 'is read where the setting says, and Refresh reads newer reports', async () => {
    write(join(billing, 'ci/report.xml'), reportOf('BillingTest', 'invoice'));
    await setGlobs(['${workspaceFolder}/ci/*.xml']);
    await code.showFlowOf('BillingTest');
    await code.overlayToggle().click();
    await code.card('invoice, passed').waitFor();
    write(join(billing, 'ci/report.xml'), reportOf('BillingTest', 'invoice', '<failure message="late"/>'));
    await code.refresh();
    await code.card('invoice, failed').waitFor();

    write(join(orders, 'of-billing/report.xml'), reportOf('BillingTest', 'remind'));
    await setGlobs(['${workspaceFolder:orders}/of-billing/*.xml']);
    await code.refresh();
    await code.card('remind, passed').waitFor();
  });

  step('bad-globs', 'is not read with a setting that is wrong, and a message says what is', async () => {
    for (const [globs, message] of [
      ['ci/*.xml', /reportGlobs must be a list of patterns.*but it is "ci\/\*.xml"/],
      [['${env:CI}/*.xml'], /reportGlobs has \$\{env:CI\}/],
    ]) {
      await setGlobs(globs);
      await code.refresh();
      await code.notice(message).waitFor();
    }
    await code.command('autoflowview.clearTestRunOverlay');
  });
});
