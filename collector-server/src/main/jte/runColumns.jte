@param ShownRun run
!{var outputs = run.outputsWithColumns();}
@if(!outputs.isEmpty())
  <section class="panel" id="columns">
    <header><h2>${Say.text("Columns")}</h2></header>
    @for(var output : outputs)
      @if(outputs.size() > 1)<h3>${output.urn().label()}</h3>@endif
      @if(output.columnsUnknown() != null)
        <p class="note warn">${Say.html("Sources are unknown or incomplete. {0}", Say.told(output.columnsUnknown()))}</p>
      @endif
      @if(!output.columns().isEmpty())
        <div class="scroll tall" tabindex="0" role="group" aria-label="${Say.text("Columns of {0}", output.urn().label())}">
          <table class="derived">
            <thead><tr><th>${Say.text("Column")}</th><th>${Say.text("Expression")}</th><th>${Say.text("From||column")}</th></tr></thead>
            <tbody>
            @for(var column : output.columns())
              <tr>
                <td><code>${column.name()}</code></td>
                <td>@template.expression(column.expression())</td>
                <td>@template.columnSources(column.sources())</td>
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
      @endif
      @if(!output.clauses().isEmpty())
        <div class="scroll tall" tabindex="0" role="group" aria-label="${Say.text("Clauses of {0}", output.urn().label())}">
          <table class="derived">
            <thead><tr><th>${Say.text("Clause")}</th><th>${Say.text("Expression")}</th><th>${Say.text("On||columns")}</th></tr></thead>
            <tbody>
            @for(var clause : output.clauses())
              <tr>
                <td><span class="tag">${Say.told(clause.kind().lowerCase())}</span></td>
                <td>@template.expression(clause.expression())</td>
                <td>@template.columnSources(clause.sources())</td>
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
      @endif
    @endfor
  </section>
@endif
