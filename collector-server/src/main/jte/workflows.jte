@param WorkflowsPage page
!{var tree = page.tree();}
@template.layout(title = Say.text("Workflows"), status = page.status(), content = @`
<header class="heading">
  <h1>${Say.text("Workflows")}</h1>
  @if(!tree.projects().isEmpty())
    <form class="controls aside" action="${WorkflowsPage.PATH}" aria-label="${Say.text("Filter")}">
      <label>${Say.text("Flow or job")} <input name="q" size="24" value="${page.words()}"></label>
      <button>${Say.text("Find")}</button>
    </form>
  @endif
</header>
@if(tree.projects().isEmpty())
  <section class="panel blank">
    <h2>${Say.text("No scheduler has been read")}</h2>
    <p>${Say.text("Wakeline reads flows, schedules and executions, and ties each run to its job.")}</p>
    <dl>
      <dt><code>bin/wakeline collect azkaban --help</code></dt>
      <dd>${Say.text("Reads Azkaban's database, with an account that can only read.")}</dd>
      <dt><code>bin/wakeline collect oozie --help</code></dt>
      <dd>${Say.text("Reads Oozie's REST API.")}</dd>
    </dl>
  </section>
@else
  <div class="split with-index">
    <nav class="panel" id="projects" aria-label="${Say.text("Projects")}">
      <ul class="entries index scroll tall">
        <li><a href="${WorkflowsPage.PATH}" aria-current="${page.project() == null ? "true" : null}">${Say.text("All projects")}</a></li>
        @for(var project : tree.projects())
          <li><a href="${WorkflowsPage.href(project.name()).toString()}" aria-current="${project.name().equals(page.project()) ? "true" : null}">${WorkflowsPage.label(project.name())} <span class="muted">${Words.count(project.flows(), "flow")}</span></a></li>
        @endfor
      </ul>
    </nav>
    <div class="stack" id="tree">
      @for(var project : page.byProject().entrySet())
        <section class="panel">
          <header><h2>${WorkflowsPage.label(project.getKey())}</h2><span class="muted">${project.getKey().endsWith(":") ? "" : project.getValue().iterator().next().flow().scheduler()}</span></header>
          @for(var branch : project.getValue())
            !{var flow = branch.flow();}
            !{var last = flow.lastExecution();}
            <div class="branch">
              <div class="of-flow">
                <a class="lead" href="${Href.flow(flow.name(), flow.cluster()).toString()}">${flow.flow()}</a>
                @if(page.spansClusters())<span class="tag">${flow.cluster()}</span>@endif
                @if(flow.removed())<span class="tag warn">${Say.text("removed")}</span>@elseif(flow.embedded())<span class="tag">${Say.text("sub-flow")}</span>@endif
                <span class="meta">
                  @if(flow.nextRunAt() != null)<span>${Say.html("next {0}", @`@template.time(flow.nextRunAt())`)}</span>@endif
                  @if(last != null)<a href="${Href.execution(last).toString()}">${Say.html("last {0}||execution", @`@template.time(last.submittedAt())`)}</a>@template.executionState(last.state())@endif
                </span>
              </div>
              <details open="${page.unfolded() && !flow.removed() && (!flow.embedded() || !page.words().isEmpty())}">
                <summary><span class="unseen">${Say.text("Jobs of {0}", flow.flow())}</span></summary>
                <ul>
                  @for(var node : branch.nodes())
                    <li>@template.nodeName(node, flow.cluster()) @if(node.job() != null)<span class="muted small">${node.type()}</span>@endif</li>
                  @endfor
                  @if(branch.nodeCount() > branch.nodes().size())
                    <li><a class="muted" href="${Href.flow(flow.name(), flow.cluster()).toString()}">${Say.text("and {0} more", Words.number(branch.nodeCount() - branch.nodes().size()))}</a></li>
                  @endif
                </ul>
              </details>
            </div>
          @endfor
        </section>
      @else
        <p class="panel empty">${Say.text("No flow or job has that in its name.")}</p>
      @endfor
      @template.pager(page.pager())
    </div>
  </div>
@endif
`)
