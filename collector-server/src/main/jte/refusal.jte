@import dev.wakeline.collector.http.Problem
@param Problem.Body problem
@template.layout(title = problem.title(), content = @`
<section class="panel blank">
  <h1><span class="muted">${problem.status()}</span> ${problem.title()}</h1>
  <p id="detail">${problem.detail()}</p>
  <p><a href="/">Go to the tables</a></p>
</section>
`)
