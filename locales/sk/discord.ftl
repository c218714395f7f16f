## What Discord withholds, whatever the permissions say

lacks-membership = ⚠️ Bot nie je v tomto súkromnom vlákne, preto chýba prehľad boja. **@Označ** ho tu a prehľad príde s ďalším príkazom.
lacks-uploads = ⚠️ Discord na tomto serveri obmedzil nahrávanie súborov, preto sú mapy len textové.
file-not-attached = ⚠️ Discord na tomto serveri obmedzil nahrávanie súborov, preto sa súbor nedá priložiť. Ak je krátky, nasleduje jeho text.
