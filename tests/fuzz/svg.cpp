#include "tests/fuzz/target.h"
#include "ui/paper/pictures/svgguard.h"

#include <QXmlStreamReader>

// Nothing is drawn, so a link that got through is found without being followed.
void fuzz(const QByteArray &bytes)
{
    QXmlStreamReader kept(selfContainedSvg(bytes));
    kept.setNamespaceProcessing(false);
    while (!kept.atEnd()) {
        kept.readNext();
        require(!kept.isDTD() && !kept.isProcessingInstruction() && !kept.isEntityReference());
        for (const QXmlStreamAttribute &attribute : kept.attributes()) {
            require(!attribute.qualifiedName().endsWith(u"href")
                    || attribute.value().startsWith(u"data:image/")
                    || (attribute.value().startsWith(u'#') && kept.qualifiedName() != u"image"));
        }
    }
}
