@param String name
<span class="state ${name}">${Say.told(name)}</span>
