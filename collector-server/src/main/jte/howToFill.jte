@param String heading
<section class="panel blank">
  <h2>${heading}</h2>
  <p>${Say.text("Wakeline fills itself from the statements that your engines run.")}</p>
  <dl>
    <dt><code>bin/wakeline doctor</code></dt>
    <dd>${Say.text("Prints the settings that add the hook to your Hive, or with --spark to your Spark, and proves that a test event arrives.")}</dd>
    <dt><code>bin/wakeline demo</code></dt>
    <dd>${Say.text("Runs a small shop warehouse in a real Hive and Spark, and shows what was captured.")}</dd>
  </dl>
</section>
