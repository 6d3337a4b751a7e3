<!-- The dependency alone makes JCEF visible. -->
<idea-plugin/>
