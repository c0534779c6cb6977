@param String by
@param java.util.List<dev.wakeline.collector.unused.MissingComments.Group> groups
@param Href list
<section class="panel" id="by-${by}">
  <header><h2>By ${by}</h2></header>
  <div class="scroll short" tabindex="0" role="group" aria-label="By ${by}">
    <table>
      <thead><tr><th class="sentence">${by}</th><th class="figure">Reads</th><th class="figure">Tables without</th><th class="figure">Columns without</th></tr></thead>
      <tbody>
      @for(var group : groups)
        <tr>
          <td class="name"><a href="${list.with(by, group.name()).toString()}">${group.name().replace("hive://default/", "")}</a></td>
          <td class="figure">${Words.number(group.reads())}</td>
          <td class="figure">${Words.number(group.tablesWithout())} of ${Words.number(group.tables())}</td>
          <td class="figure">${Words.number(group.columnsWithout())} of ${Words.number(group.columns())}</td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
</section>
