@param CostsPage page
!{var month = page.month();}
!{var bill = page.bill();}
@if(page.query().asKnown())
  <p class="note">${Say.text("This is all that is known now, and no bill.")} <a href="${page.list().with("asKnown", null).toString()}">${Say.text("Show what was billed")}</a></p>
@elseif(bill.closedAt() != null)
  <p class="note">${Say.html("It was closed at {0}, and its figures stay as they were then.", @`@template.time(bill.closedAt())`)} <a href="${page.list().with("asKnown", true).toString()}">${Say.text("Show all that is known now")}</a></p>
@elseif(Visit.mayAdminister() && page.closing() && page.obstacle() != null)
  <p class="note bad" role="alert">${Say.told(page.obstacle())}</p>
@elseif(Visit.mayAdminister() && page.closing())
  <form class="note warn confirm" method="post" action="${PriceRoutes.CLOSE}">
    <span>${Say.text("Close {0} with the figures below? Its prices are then fixed, and usage found later is billed in the next open month.", month)}</span>
    <button class="primary" name="month" value="${month.toString()}">${Say.text("Close it")}</button>
    <a href="${page.list().toString()}">${Say.text("Leave it open")}</a>
  </form>
@elseif(month != null && page.obstacle() == null && bill.count() > 0)
  <p class="note">${Say.text("This month is over, and still open.")} @if(Visit.mayAdminister())<a href="${page.closingPreview().toString()}">${Say.text("Close it")}</a>@endif</p>
@endif
