@param LineagePanel lineage
<div id="drawing" data-drawing="${lineage.drawing().json()}">@if(lineage.trace() != null)@template.columnTrace(lineage.trace())@endif</div>
