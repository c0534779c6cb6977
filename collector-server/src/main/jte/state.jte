@param String name
<span class="state ${name}">${name}</span>
