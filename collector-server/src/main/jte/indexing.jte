<p class="note" role="status">${Say.text("The catalog is being indexed after an upgrade. Until that ends, some of it cannot be found here.")}</p>
