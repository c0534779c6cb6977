@param String name
<span class="state ${name}">${name.replace('_', ' ')}</span>
