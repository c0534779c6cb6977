@param String label
@param String value
<div><dt>${label}</dt><dd>@template.known(value)</dd></div>
