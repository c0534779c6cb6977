@param String first
<tr><th scope="col">${first}</th><th scope="col" class="figure">${Say.text("Before||a price")}</th><th scope="col" class="figure">${Say.text("After||a price")}</th><th scope="col" class="figure">${Say.text("Change||of cost")}</th></tr>
