@import dev.wakeline.collector.http.Problem
@param Problem.Body problem
@template.layout(title = Say.toldAsText(problem.title()), content = @`
<section class="panel blank">
  <h1><span class="muted">${problem.status()}</span> ${Say.told(problem.title())}</h1>
  <p id="detail">${Say.told(problem.detail())}</p>
  <p><a href="/">${Say.text("Go to the home page")}</a></p>
</section>
`)
