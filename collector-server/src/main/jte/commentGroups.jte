@param String by
@param String title
@param java.util.List<dev.wakeline.collector.unused.MissingComments.Group> groups
@param Href list
<section class="panel" id="by-${by}">
  <header><h2>${title}</h2></header>
  <div class="scroll short" tabindex="0" role="group" aria-label="${title}">
    <table>
      <thead><tr><th>${CommentsPage.headingOf(by)}</th><th class="figure">${Say.text("Reads||a count")}</th><th class="figure">${Say.text("Tables without")}</th><th class="figure">${Say.text("Columns without")}</th></tr></thead>
      <tbody>
      @for(var group : groups)
        <tr>
          <td class="name"><a href="${list.with(by, group.name()).toString()}">${Words.domain(group.name().replace("hive://default/", ""))}</a></td>
          <td class="figure">${Words.number(group.reads())}</td>
          <td class="figure">${Say.text("{0} of {1}||a share", Words.number(group.tablesWithout()), Words.number(group.tables()))}</td>
          <td class="figure">${Say.text("{0} of {1}||a share", Words.number(group.columnsWithout()), Words.number(group.columns()))}</td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
</section>
